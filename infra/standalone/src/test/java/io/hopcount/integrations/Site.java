package io.hopcount.integrations;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.hopcount.schemas.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import tools.jackson.databind.JsonNode;

/** A web server on loopback that keeps what it was asked. Paths without a handler answer 204. */
public final class Site implements AutoCloseable {
    public record Call(String path, Map<String, List<String>> headers, String body) {
        public String header(String name) {
            return headers.getOrDefault(name, List.of("")).get(0);
        }

        public JsonNode json() {
            return Json.MAPPER.readTree(body);
        }
    }

    private final List<Call> calls = Collections.synchronizedList(new ArrayList<>());
    private final Map<String, com.sun.net.httpserver.HttpHandler> handlers = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private HttpServer server;
    private int port;

    public Site() {
        start();
    }

    /** On the same port as before. */
    public void start() {
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        port = server.getAddress().getPort();
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
    }

    public void stop() {
        server.stop(0);
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Map<String, List<String>> headers = new HashMap<>();
            exchange.getRequestHeaders().forEach((name, values) -> headers.put(name.toLowerCase(Locale.ROOT), values));
            String path = exchange.getRequestURI().toString();
            calls.add(new Call(
                    path, headers, new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)));
            handlers.getOrDefault(path, other -> other.sendResponseHeaders(204, -1))
                    .handle(exchange);
        }
    }

    public void on(String path, com.sun.net.httpserver.HttpHandler handler) {
        handlers.put(path, handler);
    }

    public void answer(String path, int status, String header, String value, byte[] body) {
        on(path, exchange -> {
            exchange.getResponseHeaders().add(header, value);
            exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
            exchange.getResponseBody().write(body);
        });
    }

    public void answer(String path, int status, String html) {
        answer(path, status, "Content-Type", "text/html; charset=utf-8", html.getBytes(StandardCharsets.UTF_8));
    }

    public void redirect(String path, String location) {
        answer(path, 302, "Location", location, new byte[0]);
    }

    /** Answers only once the latch opens. */
    public void hold(String path, CountDownLatch until) {
        on(path, exchange -> {
            try {
                until.await();
                exchange.sendResponseHeaders(204, -1);
            } catch (InterruptedException closed) {
                Thread.currentThread().interrupt();
            }
        });
    }

    public int port() {
        return port;
    }

    public String url(String path) {
        return "http://127.0.0.1:" + port + path;
    }

    public List<Call> calls(String path) {
        return List.copyOf(calls).stream()
                .filter(call -> call.path().equals(path))
                .toList();
    }

    @Override
    public void close() {
        stop();
        threads.shutdownNow();
    }
}
