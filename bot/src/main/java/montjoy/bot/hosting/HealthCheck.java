package montjoy.bot.hosting;

import java.io.IOException;
import java.net.ServerSocket;
import java.time.Duration;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;

/** Finds whether {@code /health} could be served on a port: it is free, or a running bot has it. */
public final class HealthCheck {
    private static final String SUBJECT = "Health";

    private HealthCheck() {}

    public static Finding of(int port) {
        try {
            new ServerSocket(port).close();
            return Finding.ok(SUBJECT, "Port " + port + " is free for /health.");
        } catch (IOException taken) {
            return servesOurMetrics(port)
                    ? Finding.ok(SUBJECT, "A running Montjoy serves /health on port " + port + ".")
                    : Finding.mend(
                            SUBJECT,
                            "Port " + port + " cannot be used (" + taken.getMessage()
                                    + "). Set HEALTH_PORT to another.");
        }
    }

    private static boolean servesOurMetrics(int port) {
        try (Response response = new OkHttpClient.Builder()
                .callTimeout(Duration.ofSeconds(10))
                .followRedirects(false)
                .build()
                .newCall(new Request.Builder()
                        .url("http://127.0.0.1:" + port + "/metrics")
                        .build())
                .execute()) {
            return response.peekBody(1 << 20).string().contains("montjoy_up");
        } catch (IOException e) {
            return false;
        }
    }
}
