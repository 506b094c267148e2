package montjoy.bot.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.logging.LogbackMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import montjoy.bot.config.BadConfig;

/** Serves {@code /health} and {@code /metrics}. Neither holds anything about a person or a game. */
public final class HealthServer implements AutoCloseable {
    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final LogbackMetrics logged = new LogbackMetrics();
    private final Map<String, BooleanSupplier> checks;
    private final Set<String> alwaysListed;
    private final ExecutorService threads = Executors.newFixedThreadPool(2);
    private final HttpServer server;

    /**
     * @param checks each part that is always listed, and whether it is working
     * @param faults each part that is listed only while it is at fault, and whether it is
     * @throws BadConfig if the port is taken
     */
    public HealthServer(
            InetSocketAddress address, Map<String, BooleanSupplier> checks, Map<String, BooleanSupplier> faults) {
        this.checks = new HashMap<>(checks);
        faults.forEach((part, fault) -> this.checks.put(part, () -> !fault.getAsBoolean()));
        alwaysListed = checks.keySet();
        try {
            server = HttpServer.create(address, 0);
        } catch (IOException e) {
            throw new BadConfig("Cannot listen on port " + address.getPort() + " (HEALTH_PORT): " + e.getMessage());
        }
        List.of(new JvmMemoryMetrics(), new JvmThreadMetrics(), new ProcessorMetrics(), new UptimeMetrics(), logged)
                .forEach(binder -> binder.bindTo(meters));
        this.checks.forEach((part, check) -> Gauge.builder("montjoy.up", () -> check.getAsBoolean() ? 1 : 0)
                .description("Whether each part that /health checks is working")
                .tag("part", part)
                .register(meters));
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    public MeterRegistry meters() {
        return meters;
    }

    public int port() {
        return server.getAddress().getPort();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdown();
        logged.close();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            switch (exchange.getRequestURI().getPath()) {
                case "/health" -> health(exchange);
                case "/metrics" -> send(exchange, 200, "text/plain; version=0.0.4; charset=utf-8", meters.scrape());
                default -> send(exchange, 404, "text/plain", "There are only /health and /metrics.\n");
            }
        }
    }

    private void health(HttpExchange exchange) throws IOException {
        Map<String, Boolean> parts = new TreeMap<>();
        checks.forEach((part, check) -> parts.put(part, check.getAsBoolean()));
        boolean ok = !parts.containsValue(false);
        ObjectNode body = JsonNodeFactory.instance.objectNode().put("ok", ok);
        parts.entrySet().removeIf(it -> it.getValue() && !alwaysListed.contains(it.getKey()));
        parts.forEach(body::put);
        send(exchange, ok ? 200 : 503, "application/json", body + "\n");
    }

    private static void send(HttpExchange exchange, int status, String type, String text) throws IOException {
        byte[] body = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : text.getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", type);
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
    }
}
