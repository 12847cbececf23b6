package io.hopcount.query.link;

import io.hopcount.schemas.link.Link;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param next the cursor of the following page; null on the last */
public record LinkList(List<Link> items, @Nullable String next) {}
