package dev.earshot.server;

import dev.earshot.common.internal.MemoryRetry;
import io.netty.channel.IoEventLoop;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SingleThreadIoEventLoop;
import io.netty.channel.nio.NioIoHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.Executor;

/** Netty's event loops, but one that meets a full heap goes on. Netty's own would end, and all its sockets with it. */
final class NetworkThreads extends MultiThreadIoEventLoopGroup {
    NetworkThreads() {
        super(
                Math.max(1, Runtime.getRuntime().availableProcessors() / 2),
                new DefaultThreadFactory("earshot-network", true),
                NioIoHandler.newFactory());
    }

    @Override
    protected IoEventLoop newChild(Executor executor, IoHandlerFactory handlers, Object... unused) {
        return new SingleThreadIoEventLoop(this, executor, handlers) {
            @Override
            protected void run() {
                MemoryRetry.run(super::run);
            }
        };
    }
}
