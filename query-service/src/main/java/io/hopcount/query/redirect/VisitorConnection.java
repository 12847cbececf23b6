package io.hopcount.query.redirect;

import io.hopcount.query.page.Page;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.ChannelInputShutdownEvent;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Answers one connection's requests in the order in which they came. It never flushes: {@link AnswerBatch} does. */
@SuppressWarnings("FutureReturnValueIgnored") // A write or a close that fails means that the visitor has left.
final class VisitorConnection extends SimpleChannelInboundHandler<HttpObject> {
    /** The event that asks a connection to finish what it has read, and close. */
    static final Object DRAIN = new Object();

    private static final Logger log = LoggerFactory.getLogger(VisitorConnection.class);
    /** Longer than proxies keep an idle connection, so that they close first and no request meets a closing one. */
    private static final long IDLE_SECONDS = 130;

    private final Visits visits;
    private final AnswerBatch batch;
    private final RequestAssembler assembler = new RequestAssembler();
    private final Queue<Request> waiting = new ArrayDeque<>(2);
    private byte[] peer = new byte[4];
    private @Nullable Future<?> idleCheck;
    private boolean answeredSinceCheck;
    private boolean deciding;
    private boolean noMoreRequests;
    private boolean closing;

    VisitorConnection(Visits visits, AnswerBatch batch) {
        this.visits = visits;
        this.batch = batch;
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        if (context.channel().remoteAddress() instanceof InetSocketAddress remote) {
            peer = remote.getAddress().getAddress();
        }
        idleCheck = context.executor()
                .scheduleWithFixedDelay(() -> closeIfIdle(context), IDLE_SECONDS, IDLE_SECONDS, TimeUnit.SECONDS);
    }

    /** Only whole requests count as activity, so that one sent a byte at a time cannot hold the connection. */
    private void closeIfIdle(ChannelHandlerContext context) {
        if (!answeredSinceCheck) {
            context.close();
        }
        answeredSinceCheck = false;
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        closing = true;
        if (idleCheck != null) {
            idleCheck.cancel(false);
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject piece) {
        Request request = assembler.add(piece);
        if (request != null && !closing && !noMoreRequests) {
            waiting.add(request);
            proceed(context);
        }
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        if (context.channel().isWritable()) {
            // Later, as this is called from inside a flush.
            context.executor().execute(() -> proceed(context));
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event.equals(DRAIN) || event instanceof ChannelInputShutdownEvent) {
            noMoreRequests = true;
            proceed(context);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (!(cause instanceof IOException)) {
            log.warn("Closing a visitor's connection", cause);
        }
        context.close();
    }

    private void proceed(ChannelHandlerContext context) {
        Channel channel = context.channel();
        while (!deciding && !closing && channel.isWritable() && !waiting.isEmpty()) {
            decide(context, waiting.remove());
        }
        if (noMoreRequests && !deciding && waiting.isEmpty()) {
            closeAfterAnswers(context);
        }
        // A client that sends faster than it reads is not read, which bounds the queue.
        if (channel.config().isAutoRead() != waiting.isEmpty()) {
            channel.config().setAutoRead(waiting.isEmpty());
        }
    }

    private void decide(ChannelHandlerContext context, Request request) {
        Visit visit = visits.of(request, peer);
        Page refusal = request.refusal();
        CompletableFuture<Answer> answer = refusal == null ? visits.answer(visit) : Answer.showing(refusal);
        if (answer.isDone()) {
            send(context, request, visit, answer.join());
            return;
        }
        deciding = true;
        answer.thenAcceptAsync(
                decided -> {
                    deciding = false;
                    if (!closing) {
                        send(context, request, visit, decided);
                        proceed(context);
                    }
                },
                context.executor());
    }

    private void send(ChannelHandlerContext context, Request request, Visit visit, Answer answer) {
        boolean last = request.refusal() != null
                || !HttpUtil.isKeepAlive(request.head())
                || (noMoreRequests && waiting.isEmpty());
        Responses.Persistence persistence = last
                ? Responses.Persistence.CLOSE
                : request.head().protocolVersion().equals(HttpVersion.HTTP_1_0)
                        ? Responses.Persistence.ANNOUNCED
                        : Responses.Persistence.IMPLIED;
        if (answer instanceof Answer.Redirect redirect) {
            batch.count(visit, redirect);
        }
        boolean head = request.head().method().equals(HttpMethod.HEAD);
        context.write(Responses.encode(context.alloc(), answer, head, persistence), context.voidPromise());
        batch.flushSoon(context);
        answeredSinceCheck = true;
        if (last) {
            closeAfterAnswers(context);
        }
    }

    private void closeAfterAnswers(ChannelHandlerContext context) {
        if (!closing) {
            closing = true;
            waiting.clear();
            context.write(Unpooled.EMPTY_BUFFER).addListener(ChannelFutureListener.CLOSE);
            batch.flushSoon(context);
        }
    }
}
