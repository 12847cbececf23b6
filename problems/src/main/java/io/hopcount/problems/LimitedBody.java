package io.hopcount.problems;

import jakarta.servlet.ReadListener;
import jakarta.servlet.ServletInputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import java.io.IOException;
import java.util.Map;
import org.springframework.http.HttpStatus;
import org.springframework.util.unit.DataSize;

/** Holds a body to its route's limit: at once if it declares its length, and as it is read if it comes in chunks. */
final class LimitedBody extends HttpServletRequestWrapper {
    private static final DataSize USUAL_LIMIT = DataSize.ofMegabytes(1);
    private static final Map<String, DataSize> LARGER_LIMITS =
            Map.of("/api/v1/links/batch", DataSize.ofMegabytes(20), "/api/v1/imports", DataSize.ofMegabytes(500));

    private final DataSize limit;
    private long bytesRead;

    private LimitedBody(HttpServletRequest request, DataSize limit) {
        super(request);
        this.limit = limit;
    }

    static HttpServletRequest of(HttpServletRequest request) {
        DataSize limit = LARGER_LIMITS.getOrDefault(request.getRequestURI(), USUAL_LIMIT);
        long declared = request.getContentLengthLong();
        refusePast(limit, declared);
        return declared < 0 ? new LimitedBody(request, limit) : request;
    }

    private static void refusePast(DataSize limit, long bytes) {
        if (bytes > limit.toBytes()) {
            throw new ApiProblem(
                    HttpStatus.CONTENT_TOO_LARGE,
                    null,
                    "The body is larger than this call's limit of " + limit.toMegabytes() + " MB.");
        }
    }

    @Override
    public ServletInputStream getInputStream() throws IOException {
        ServletInputStream body = super.getInputStream();
        return new ServletInputStream() {
            @Override
            public int read() throws IOException {
                int value = body.read();
                count(value < 0 ? 0 : 1);
                return value;
            }

            @Override
            public int read(byte[] buffer, int offset, int length) throws IOException {
                int read = body.read(buffer, offset, length);
                count(Math.max(read, 0));
                return read;
            }

            @Override
            public boolean isFinished() {
                return body.isFinished();
            }

            @Override
            public boolean isReady() {
                return body.isReady();
            }

            @Override
            public void setReadListener(ReadListener listener) {
                body.setReadListener(listener);
            }
        };
    }

    private void count(int bytes) {
        bytesRead += bytes;
        refusePast(limit, bytesRead);
    }
}
