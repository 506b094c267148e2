package montjoy.bot.web;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import montjoy.bot.hosting.Finding;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** Finds whether the links that the web table gives out would lead to it. */
public record WebCheck(WebAddress address) {
    public static final String SUBJECT = "Web table";

    private static final String PROBE = "icon.svg";

    public List<Finding> run() {
        URI url = address.url();
        List<Finding> findings = new ArrayList<>();
        if (url == null) {
            findings.add(
                    Finding.mend(
                            SUBJECT,
                            "Its links will begin " + address.base(address.port())
                                    + ", which other people may not be able to open. Set WEB_URL to its public address, as docs/web.md shows."));
        } else if (url.getScheme().equals("http")) {
            findings.add(
                    Finding.note(
                            SUBJECT,
                            "WEB_URL is not HTTPS, so anyone on the way can read a player's link. docs/web.md shows how to put it behind HTTPS."));
        }
        HttpServer standIn = null;
        try {
            standIn = standIn();
            int port = standIn == null ? address.port() : standIn.getAddress().getPort();
            boolean anothers = standIn == null
                    && fetch(new WebAddress(address.bind(), port, null).base(port))
                                    .weight()
                            != Finding.Weight.OK;
            findings.add(
                    anothers
                            ? Finding.mend(
                                    SUBJECT,
                                    "Port " + port
                                            + " is another program's, or closed to this user. Set WEB_PORT to another.")
                            : fetch(address.base(port)));
        } catch (IOException e) {
            findings.add(Finding.mend(
                    SUBJECT,
                    "It cannot listen on " + address.bind() + ". Set WEB_BIND to an address of this machine."));
        } finally {
            if (standIn != null) {
                standIn.stop(0);
            }
        }
        return findings;
    }

    /** Answers in the table's place, unless something has the port already. */
    private @Nullable HttpServer standIn() throws IOException {
        new ServerSocket(0, 1, InetAddress.getByName(address.bind())).close();
        try {
            HttpServer server = HttpServer.create(new InetSocketAddress(address.bind(), address.port()), 0);
            server.createContext("/" + PROBE, exchange -> {
                exchange.getResponseHeaders().set("Content-Security-Policy", WebServer.POLICY);
                exchange.sendResponseHeaders(200, -1);
                exchange.close();
            });
            server.start();
            return server;
        } catch (BindException taken) {
            return null;
        }
    }

    private Finding fetch(String base) {
        String advice = " Check WEB_URL, and that your proxy passes requests on to " + address.bind() + ":"
                + address.port() + ".";
        try (Response response = new OkHttpClient.Builder()
                .callTimeout(Duration.ofSeconds(10))
                .build()
                .newCall(new Request.Builder().url(base + PROBE).build())
                .execute()) {
            return response.isSuccessful()
                            && response.headers("Content-Security-Policy").contains(WebServer.POLICY)
                    ? Finding.ok(SUBJECT, base + " leads to it, from this machine.")
                    : Finding.mend(
                            SUBJECT, base + " answers (" + response.code() + "), but not as the table." + advice);
        } catch (IOException e) {
            return Finding.mend(SUBJECT, base + " cannot be reached (" + e.getMessage() + ")." + advice);
        }
    }
}
