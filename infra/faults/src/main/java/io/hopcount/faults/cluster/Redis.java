package io.hopcount.faults.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hopcount.standalone.servers.BundledPrograms;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.Map;

/** Redis, which comes back from its last snapshot. It is spoken to in its inline protocol, since MONITOR needs that. */
public final class Redis extends Member {

    private static final String HOST = "127.0.4.1";
    private static final int PORT = 6379;

    Redis(Site site) throws IOException, InterruptedException {
        super("redis", site);
    }

    @Override
    ProcessBuilder program() throws IOException {
        String program = BundledPrograms.redis(site.programs()).toString();
        return new ProcessBuilder(program, "--bind", HOST, "--requirepass", site.secret(), "--save", "")
                .directory(disk.root().toFile());
    }

    @Override
    boolean isReady() throws IOException {
        return call("PING").equals("+PONG");
    }

    Map<String, String> settings() {
        return Map.of("SPRING_DATA_REDIS_HOST", HOST, "SPRING_DATA_REDIS_PASSWORD", site.secret());
    }

    /** For commands that answer in one line. */
    public String call(String command) throws IOException {
        try (BufferedReader answer = open(command)) {
            return String.valueOf(answer.readLine());
        }
    }

    public long keys() throws IOException {
        return Long.parseLong(call("DBSIZE").substring(1));
    }

    /** The lines of the command's answer. Closing the reader closes the connection. */
    public BufferedReader open(String command) throws IOException {
        Socket socket = new Socket(HOST, PORT);
        socket.getOutputStream().write(("AUTH " + site.secret() + "\r\n" + command + "\r\n").getBytes(UTF_8));
        BufferedReader answer = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        if (!"+OK".equals(answer.readLine())) {
            answer.close();
            throw new IOException("Redis refuses the password");
        }
        return answer;
    }
}
