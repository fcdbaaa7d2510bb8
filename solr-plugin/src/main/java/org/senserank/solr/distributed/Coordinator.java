package org.senserank.solr.distributed;

import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.solr.common.params.MoreLikeThisParams;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.ShardRequest;
import org.senserank.solr.params.BadParameter;
import org.senserank.solr.params.Parameter;
import org.senserank.solr.request.ClusteringRequest;
import org.senserank.solr.search.ClusteringRun;
import org.senserank.solr.search.Role;

/**
 * Follows the stages of a search over shards, and clusters once Solr has put the page together. So
 * a limit that runs out while clustering costs the client no hits.
 */
public final class Coordinator implements Role {
  private final ClusteringRun run;
  private final ShardedSearch search;

  private Coordinator(ClusteringRun run) {
    this.run = run;
    search = new ShardedSearch(run.request());
  }

  public static Role prepare(ClusteringRun run) {
    ClusteringRequest request = run.request();
    if (request.diversifies()
        && request.rb().req.getParams().getBool(MoreLikeThisParams.MLT, false)) {
      throw BadParameter.because(
          Parameter.DIVERSIFY.key
              + " cannot go with mlt on shards, which find similar documents before the page is chosen");
    }
    if (request.rb().req.getParams().get(ShardParams.SHARDS_QT) == null) {
      // The shards run this same handler. Solr 10 would leave their reason out of its message.
      Shard.checkSendsScores(request);
    }
    return new Coordinator(run);
  }

  @Override
  public void modifyRequest(ShardRequest request) {
    ShardFormat.clear(request.params);
    if ((request.purpose & (ShardRequest.PURPOSE_GET_TOP_IDS | ShardRequest.PURPOSE_GET_TOP_GROUPS))
        != 0) {
      ShardFormat.Ask.PAGE.setIn(request.params);
    }
  }

  @Override
  public void startStage(int stage) throws IOException {
    if (stage == ResponseBuilder.STAGE_EXECUTE_QUERY) {
      // The shards look for the window while they look for the page, unless its time is limited.
      if (!run.request().limits().isLimitsEnabled() && run.reserveWindow(search)) {
        search.startSideSearch();
      }
    } else if (stage == ResponseBuilder.STAGE_GET_FIELDS) {
      search.notePage();
    }
  }

  @Override
  public void finishStage(int stage) {
    if (stage == ResponseBuilder.STAGE_GET_FIELDS) {
      try {
        run.run(search);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }
}
