package io.hopcount.standalone.servers;

import java.util.Map;

/** An embedded server. It can be started again after a stop, at the same address. */
public interface Server {
    /** The Spring settings that lead a service to this server. They are known before it starts. */
    Map<String, String> clientSettings();

    /** Returns once clients can connect. */
    void start() throws Exception;

    /** Returns once it has shut down cleanly. Does nothing if it is not running. */
    void stop() throws Exception;

    /** Gives analysts their read-only login. Called at every start, once the services have migrated. */
    default void admitAnalysts() throws Exception {}
}
