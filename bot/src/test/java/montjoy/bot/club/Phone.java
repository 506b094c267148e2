package montjoy.bot.club;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import montjoy.engine.geometry.Point;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogType;

/** Headless Chromium as a phone, worked by touch. With no Chromium or driver installed, the test is skipped. */
public final class Phone implements AutoCloseable {
    private static final int WIDTH = 390;
    private static final int DRAG_STEPS = 2;

    /** Only so that a broken test ends. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final ChromeDriver browser;
    private int gestures;

    public Phone(Path downloads) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Programs.find("chromium", "chromium-browser", "google-chrome"))
                .addArguments(Programs.HEADLESS)
                .setExperimentalOption("prefs", Map.of("download.default_directory", downloads.toString()))
                .setExperimentalOption(
                        "mobileEmulation",
                        Map.of("deviceMetrics", Map.of("width", WIDTH, "height", 760, "pixelRatio", 1, "touch", true)));
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(new File(Programs.find("chromedriver")))
                        .build(),
                options);
    }

    public void animate(boolean on) {
        browser.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(Map.of("name", "prefers-reduced-motion", "value", on ? "no-preference" : "reduce"))));
    }

    /** In a new tab, in place of the last. */
    public void open(String link) {
        String last = browser.getWindowHandle();
        String tab = browser.switchTo().newWindow(WindowType.TAB).getWindowHandle();
        browser.switchTo().window(last).close();
        browser.switchTo().window(tab);
        animate(false);
        browser.get(link);
        await(".home, .map canvas[data-view]");
        if (shows("dialog[open]")) {
            press("To the table");
        }
    }

    public void reload() {
        browser.navigate().refresh();
        await(".map canvas[data-view]");
        settle();
    }

    public Object run(String script, Object... arguments) {
        return browser.executeScript(script, arguments);
    }

    public String text(String selector) {
        return (String) run(
                "return [...document.querySelectorAll(arguments[0])].map(it => it.innerText).join('\\n')", selector);
    }

    public boolean shows(String selector) {
        return (Boolean) run("return !!document.querySelector(arguments[0])", selector);
    }

    public void await(String selector) {
        until(selector, () -> shows(selector));
    }

    public void awaitText(String selector, String words) {
        until(words, () -> text(selector).contains(words));
    }

    public void until(String what, BooleanSupplier done) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() > deadline) {
                throw new AssertionError("No " + what + " in: " + text("body") + complaints());
            }
            run("return new Promise(requestAnimationFrame)");
        }
    }

    /** Waits until nothing is being sent or played out, and the map has been drawn. */
    public void settle() {
        until("rest", () -> !(Boolean) run(
                "return new Promise(requestAnimationFrame).then(() => !!document.querySelector('[aria-busy=true]'))"));
    }

    /** Touches the button whose words or label begin so. */
    public void press(String words) {
        String find = """
                const button = [...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button, label')]
                    .findLast(it => it.checkVisibility() && !it.disabled && (it.ariaLabel ?? it.innerText).startsWith(arguments[0]));
                button?.scrollIntoView({block: 'nearest'});
                const box = button?.getBoundingClientRect();
                return box && {x: box.x + box.width / 2, y: box.y + box.height / 2};""";
        until(words, () -> run(find, words) != null);
        run(
                "window.clicked = new Promise(done => addEventListener('click', () => done(true), {once: true, capture: true}))");
        // On a busy machine a tap can last long enough to be a long press, which clicks nothing.
        until("click on " + words, () -> {
            touch(run(find, words));
            return (Boolean)
                    run("return Promise.race([window.clicked, new Promise(done => setTimeout(done, 4000, false))])");
        });
        settle();
    }

    public void tap(Point at) {
        touch(pixel(at));
        settle();
    }

    /** Gives the words that stood above the finger before it was lifted. */
    public String drag(Point from, Point to) {
        finger("touchStart", pixel(from));
        for (int step = 1; step <= DRAG_STEPS; step++) {
            double share = step / (double) DRAG_STEPS;
            finger(
                    "touchMove",
                    pixel(new Point(from.x() + (to.x() - from.x()) * share, from.y() + (to.y() - from.y()) * share)));
        }
        await(".bubble:not(:empty)");
        settle();
        String caption = text(".bubble");
        finger("touchEnd");
        gestures++;
        settle();
        return caption;
    }

    /** Spreads two fingers in the middle of the map to twice their distance. */
    public void pinch() {
        finger("touchStart", Map.of("x", 150, "y", 250, "id", 0), Map.of("x", 230, "y", 250, "id", 1));
        finger("touchMove", Map.of("x", 110, "y", 250, "id", 0), Map.of("x", 270, "y", 250, "id", 1));
        finger("touchEnd");
        settle();
    }

    /** Pixels to the inch. */
    public double scale() {
        return ((Number) run("return +document.querySelector('.map canvas').dataset.view.split(' ')[2]")).doubleValue();
    }

    public void keys(CharSequence... keys) {
        new Actions(browser).sendKeys(keys).perform();
    }

    /** Types over the field that has that label. */
    public void fill(String label, String value) {
        until(label, () -> {
            try {
                browser.findElement(By.xpath("//label[starts-with(normalize-space(), '" + label + "')]//input"))
                        .sendKeys(Keys.chord(Keys.CONTROL, "a"), value, Keys.TAB);
                return true;
            } catch (StaleElementReferenceException redrawn) {
                return false;
            }
        });
        settle();
    }

    /** The touches since this was last asked. */
    public int countGestures() {
        int made = gestures;
        gestures = 0;
        return made;
    }

    /** No error or breach of policy was logged, the page is no wider than the phone, and each control has a name. */
    public void assertSound() {
        assertThat(complaints()).isEmpty();
        assertThat(run("return document.documentElement.scrollWidth")).isEqualTo((long) WIDTH);
        assertThat(run("""
                return [...document.querySelectorAll('button, input:not([hidden]), select, canvas:not([aria-hidden]), progress')]
                    .filter(it => !(it.ariaLabel || it.labels?.length || it.matches('button') && it.textContent)).map(it => it.outerHTML)""")).isEqualTo(List.of());
    }

    /** What the browser has logged since this was last asked. */
    public List<String> complaints() {
        return browser.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(Object::toString)
                .toList();
    }

    @Override
    public void close() {
        browser.quit();
    }

    private Object pixel(Point at) {
        return run("""
                const canvas = document.querySelector('.map canvas'), box = canvas.getBoundingClientRect();
                const [x, y, scale] = canvas.dataset.view.split(' ').map(Number);
                return {x: box.x + box.width / 2 + (arguments[0] - x) * scale, y: box.y + box.height / 2 - (arguments[1] - y) * scale};""", at.x(), at.y());
    }

    private void touch(Object pixel) {
        finger("touchStart", pixel);
        finger("touchEnd");
        gestures++;
    }

    private void finger(String type, Object... pixels) {
        browser.executeCdpCommand("Input.dispatchTouchEvent", Map.of("type", type, "touchPoints", List.of(pixels)));
    }
}
