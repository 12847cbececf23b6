package io.hopcount.standalone;

import io.hopcount.analytics.AnalyticsStreams;
import io.hopcount.command.CommandService;
import io.hopcount.query.QueryService;
import org.springframework.boot.SpringBootConfiguration;
import org.springframework.context.annotation.Import;

/** The three services as one Spring application, with one web server and one connection pool. */
@SpringBootConfiguration(proxyBeanMethods = false)
@Import({CommandService.class, QueryService.class, AnalyticsStreams.class, VisitorsFirst.class})
class Standalone {}
