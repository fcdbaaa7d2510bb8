package org.senserank.cli.demo;

import java.io.IOException;
import javax.servlet.ServletException;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.handler.HandlerWrapper;
import org.senserank.cli.explore.Gate;

/** Keeps requests from Solr's update, config and admin handlers. */
final class SelectOnly extends HandlerWrapper {
  /** A request can choose the content type of Solr's answer, so that answer must never run. */
  private static final String SOLR_POLICY = "default-src 'none'; sandbox allow-same-origin";

  @Override
  public void handle(
      String path, Request base, HttpServletRequest request, HttpServletResponse response)
      throws IOException, ServletException {
    if (path.startsWith(DemoServer.SOLR_PATH)) {
      response.setHeader("Content-Security-Policy", SOLR_POLICY);
      // The raw URI, so that no spelling of a path can mean one thing here and another to Solr.
      if (!request.getRequestURI().equals(DemoServer.SELECT_PATH)) {
        Gate.refuse(
            base, "The demo's Solr is read-only, and serves only " + DemoServer.SELECT_PATH);
        return;
      }
    }
    super.handle(path, base, request, response);
  }
}
