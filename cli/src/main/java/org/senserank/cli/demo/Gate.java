package org.senserank.cli.demo;

import java.io.IOException;
import java.util.Set;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.HandlerWrapper;
import org.jspecify.annotations.Nullable;

/**
 * Keeps other web pages out. Loopback alone does not: any page in the user's browser can send
 * requests there, and Solr's update, config and admin handlers would obey them. Such a page could
 * also read a private crawl, through Solr's JSONP or by pointing its own host name at 127.0.0.1.
 */
final class Gate extends HandlerWrapper {
  private static final Set<String> LOOPBACK_NAMES = Set.of("127.0.0.1", "localhost", "[::1]");

  /** What browsers put in Sec-Fetch-Site for our own page, and for an address that was typed. */
  private static final Set<String> OWN_REQUESTS = Set.of("same-origin", "none");

  private static final String PAGE_POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

  /** A request can choose the content type of Solr's answer, so that answer must never run. */
  private static final String SOLR_POLICY = "default-src 'none'; sandbox allow-same-origin";

  @Override
  public void handle(
      String path, Request base, HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    boolean toSolr = path.startsWith(DemoServer.SOLR_PATH);
    response.setHeader("Content-Security-Policy", toSolr ? SOLR_POLICY : PAGE_POLICY);
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    response.setHeader("X-Content-Type-Options", "nosniff");
    String refusal = refusal(path, request, toSolr);
    if (refusal == null) {
      super.handle(path, base, request, response);
    } else {
      base.setHandled(true);
      response.setStatus(HttpServletResponse.SC_FORBIDDEN);
      response.setContentType("text/plain;charset=utf-8");
      response.getWriter().println(refusal);
    }
  }

  private static @Nullable String refusal(String path, HttpServletRequest request, boolean toSolr) {
    if (!LOOPBACK_NAMES.contains(request.getServerName())) {
      return "The demo answers only as 127.0.0.1 or localhost.";
    }
    if (isFromAnotherSite(request) && !isLinkToExplorer(path, request)) {
      return "The demo does not answer other web pages.";
    }
    // The raw URI, so that no spelling of a path can mean one thing here and another to Solr.
    if (toSolr && !request.getRequestURI().equals(DemoServer.SELECT_PATH)) {
      return "The demo's Solr is read-only, and serves only " + DemoServer.SELECT_PATH;
    }
    return null;
  }

  private static boolean isFromAnotherSite(HttpServletRequest request) {
    String site = request.getHeader("Sec-Fetch-Site");
    String origin = request.getHeader("Origin");
    return (site != null && !OWN_REQUESTS.contains(site))
        || (origin != null && !origin.equals("http://" + request.getHeader("Host")));
  }

  private static boolean isLinkToExplorer(String path, HttpServletRequest request) {
    return path.equals("/") && "document".equals(request.getHeader("Sec-Fetch-Dest"));
  }
}
