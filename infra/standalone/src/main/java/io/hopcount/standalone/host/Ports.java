package io.hopcount.standalone.host;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;

/** Finds and checks TCP ports before anything slow has been started. */
public final class Ports {
    public static final String LOOPBACK = "127.0.0.1";

    // Below the range that outgoing connections draw from, so that a port which is kept stays free.
    private static final int FIRST = 20_000;
    private static final int END = 32_000;
    private static final int MAX_TRIES = 1_000;
    private static final int MAX_PORT = 65_535;
    private static final int FIRST_UNPRIVILEGED = 1_024;
    private static final Set<Integer> handedOut = ConcurrentHashMap.newKeySet();

    private Ports() {}

    public static int free() {
        return ThreadLocalRandom.current()
                .ints(MAX_TRIES, FIRST, END)
                .filter(port -> handedOut.add(port) && canBind(LOOPBACK, port))
                .findFirst()
                .orElseThrow(() -> new CannotRun("No port between " + FIRST + " and " + END + " is free."));
    }

    /** Refuses a port that cannot be had, naming the variable that chooses another. */
    public static void requireFree(String address, int port, String variable) {
        if (port < 1 || port > MAX_PORT) {
            throw new CannotRun(variable + " must be between 1 and " + MAX_PORT + ", not " + port + ".");
        }
        if (canBind(address, port)) {
            return;
        }
        if (!canBind(address, 0)) {
            throw new CannotRun(address + " is not an address of this machine; check HOPCOUNT_BIND_ADDRESS.");
        }
        String cause = port < FIRST_UNPRIVILEGED ? " is in use or needs root" : " is in use";
        throw new CannotRun("Port " + port + cause + "; free it, or set " + variable + " to another port.");
    }

    private static boolean canBind(String address, int port) {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(new InetSocketAddress(address, port));
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
