package dev.earshot.server;

import io.netty.handler.codec.http.HttpResponseStatus;

/** An HTTP request will not be served, for the reason in its reply. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Reply reply;

    Refusal(HttpResponseStatus status, String reason) {
        this(Reply.text(status, reason));
    }

    Refusal(Reply reply) {
        super(null, null, false, false);
        this.reply = reply;
    }

    static Refusal notFound() {
        return new Refusal(HttpResponseStatus.NOT_FOUND, "there is nothing at this address");
    }

    Reply reply() {
        return reply;
    }
}
