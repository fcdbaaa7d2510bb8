package org.senserank.cli.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.Set;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.HandlerWrapper;

/**
 * Keeps other web pages out. Loopback alone does not: any page in the user's browser can send
 * requests there, and could read a private index by pointing its own host name at 127.0.0.1. It
 * also keeps out other users of the machine, if the root path is a secret.
 */
public final class Gate extends HandlerWrapper {
  private static final Set<String> LOOPBACK_NAMES = Set.of("127.0.0.1", "localhost", "[::1]");

  /** What browsers put in Sec-Fetch-Site for our own page, and for an address that was typed. */
  private static final Set<String> OWN_REQUESTS = Set.of("same-origin", "none");

  private static final String PAGE_POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

  private final String root;

  /** Lets through only the paths that start with {@code root}. */
  Gate(String root) {
    this.root = root;
  }

  @Override
  public void handle(
      String path, Request base, HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    response.setHeader("Content-Security-Policy", PAGE_POLICY);
    response.setHeader("Cross-Origin-Resource-Policy", "same-origin");
    response.setHeader("Referrer-Policy", "same-origin");
    response.setHeader("X-Content-Type-Options", "nosniff");
    if (!LOOPBACK_NAMES.contains(request.getServerName())) {
      refuse(base, "The explorer answers only as 127.0.0.1 or localhost.");
    } else if (!isUnderRoot(path)) {
      refuse(base, "Open the whole address that senserank printed, with its token.");
    } else if (isFromAnotherSite(request) && !isLinkToExplorer(path, request)) {
      refuse(base, "The explorer does not answer other web pages.");
    } else {
      super.handle(path, base, request, response);
    }
  }

  /** Ends a request with status 403. */
  public static void refuse(Request request, String reason) throws IOException {
    request.setHandled(true);
    request.getResponse().setStatus(HttpServletResponse.SC_FORBIDDEN);
    request.getResponse().setContentType("text/plain;charset=utf-8");
    request.getResponse().getWriter().println(reason);
  }

  /** The time that this takes does not tell how much of a token was right. */
  private boolean isUnderRoot(String path) {
    byte[] wanted = root.getBytes(UTF_8);
    return MessageDigest.isEqual(wanted, Arrays.copyOf(path.getBytes(UTF_8), wanted.length));
  }

  private static boolean isFromAnotherSite(HttpServletRequest request) {
    String site = request.getHeader("Sec-Fetch-Site");
    String origin = request.getHeader("Origin");
    return (site != null && !OWN_REQUESTS.contains(site))
        || (origin != null && !origin.equals("http://" + request.getHeader("Host")));
  }

  private boolean isLinkToExplorer(String path, HttpServletRequest request) {
    return path.equals(root) && "document".equals(request.getHeader("Sec-Fetch-Dest"));
  }
}
