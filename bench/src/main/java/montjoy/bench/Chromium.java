package montjoy.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Headless Chromium at a phone's size, drawing with no GPU, driven through {@code chromedriver}. */
final class Chromium implements AutoCloseable {
    private static final List<String> FLAGS = List.of(
            "--headless",
            "--no-sandbox",
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");

    private final Process driver;
    private final JsonClient session;

    Chromium() throws IOException {
        driver = new ProcessBuilder("chromedriver", "--port=0").start();
        String port = driver.inputReader(UTF_8)
                .lines()
                .filter(it -> it.contains("successfully on port"))
                .findFirst()
                .orElseThrow()
                .replaceAll("\\D", "");
        String base = "http://127.0.0.1:" + port + "/session";
        Map<String, Object> options = Map.of(
                "args",
                FLAGS,
                "mobileEmulation",
                Map.of("deviceMetrics", Map.of("width", 390, "height", 760, "pixelRatio", 2, "touch", true)));
        JsonNode made = new JsonClient(base, "")
                .post("", Map.of("capabilities", Map.of("alwaysMatch", Map.of("goog:chromeOptions", options))));
        session = new JsonClient(base + "/" + made.at("/value/sessionId").asText() + "/", "");
    }

    void open(String address) {
        session.post("url", Map.of("url", address));
    }

    /** Runs the body of an async function, and gives what it returns. */
    JsonNode run(String script) {
        return session.post(
                        "execute/sync", Map.of("script", "return (async () => {" + script + "})()", "args", List.of()))
                .get("value");
    }

    void putFingerDown(int x, int y) {
        session.post(
                "goog/cdp/execute",
                Map.of(
                        "cmd",
                        "Input.dispatchTouchEvent",
                        "params",
                        Map.of("type", "touchStart", "touchPoints", List.of(Map.of("x", x, "y", y)))));
    }

    @Override
    public void close() {
        driver.descendants().forEach(ProcessHandle::destroy);
        driver.destroy();
    }
}
