package io.hopcount.query.redirect;

import io.hopcount.query.journal.Journal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.group.DefaultChannelGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.netty.util.concurrent.GlobalEventExecutor;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

@Component
class RedirectServer implements SmartLifecycle {
    private static final int BACKLOG = 4096;
    private static final Duration DRAIN_PATIENCE = Duration.ofSeconds(10);

    private record Listening(EventLoopGroup loops, Channel socket) {}

    private final RedirectSettings settings;
    private final Visits visits;
    private final Journal journal;
    private final ClickRecorder recorder;
    private final Map<EventLoop, AnswerBatch> batches = new ConcurrentHashMap<>();
    private final ChannelGroup connections = new DefaultChannelGroup(GlobalEventExecutor.INSTANCE);
    private final Counter accepted;
    private volatile @Nullable Listening listening;

    RedirectServer(
            RedirectSettings settings, Visits visits, Journal journal, ClickRecorder recorder, MeterRegistry meters) {
        this.settings = settings;
        this.visits = visits;
        this.journal = journal;
        this.recorder = recorder;
        this.accepted = meters.counter("hopcount.redirect.connections");
        double nanosOfAllLoops = 1e9 * settings.eventLoops();
        FunctionCounter.builder(
                        "hopcount.redirect.busy.seconds",
                        batches,
                        all -> (double) all.values().stream()
                                        .mapToLong(AnswerBatch::busyNanos)
                                        .sum()
                                / nanosOfAllLoops)
                .description("Rises by one a second when the listener has no time to spare")
                .register(meters);
    }

    @Override
    public void start() {
        // Its samples each take a stack trace, which is a fiftieth of a redirect's cost.
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
        boolean epoll = Epoll.isAvailable();
        EventLoopGroup loops = new MultiThreadIoEventLoopGroup(
                settings.eventLoops(),
                new DefaultThreadFactory("redirect", true),
                epoll ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
        Channel socket = new ServerBootstrap()
                .group(loops)
                .channel(epoll ? EpollServerSocketChannel.class : NioServerSocketChannel.class)
                .option(ChannelOption.SO_BACKLOG, BACKLOG)
                .option(ChannelOption.SO_REUSEADDR, true)
                .childOption(ChannelOption.ALLOW_HALF_CLOSURE, true)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel connection) {
                        accept(connection);
                    }
                })
                .bind(settings.bindAddress(), settings.redirectPort())
                .syncUninterruptibly()
                .channel();
        listening = new Listening(loops, socket);
    }

    private void accept(Channel connection) {
        AnswerBatch batch =
                batches.computeIfAbsent(connection.eventLoop(), loop -> new AnswerBatch(loop, journal, recorder));
        accepted.increment();
        connections.add(connection);
        connection.pipeline().addLast(RequestAssembler.decoder(), new VisitorConnection(visits, batch));
    }

    /** Stops accepting, and answers the requests that have been read. */
    @Override
    public void stop() {
        Listening current = listening;
        listening = null;
        if (current != null) {
            current.socket().close().awaitUninterruptibly();
            connections.forEach(connection -> connection.pipeline().fireUserEventTriggered(VisitorConnection.DRAIN));
            connections.newCloseFuture().awaitUninterruptibly(DRAIN_PATIENCE.toMillis());
            current.loops().shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
        }
    }

    @Override
    public boolean isRunning() {
        return listening != null;
    }
}
