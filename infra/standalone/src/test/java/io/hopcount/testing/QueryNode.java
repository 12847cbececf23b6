package io.hopcount.testing;

import io.hopcount.query.QueryService;
import java.util.Map;

/** A query service alone, with caches and a journal of its own. */
public final class QueryNode extends ServiceNode {
    QueryNode(Map<String, String> extraSettings) {
        super(QueryService.class, "api,query-service", extraSettings);
    }
}
