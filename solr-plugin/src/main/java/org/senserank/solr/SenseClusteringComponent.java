package org.senserank.solr;

import java.io.IOException;
import java.util.Objects;
import org.apache.solr.common.SolrException;
import org.apache.solr.common.params.ShardParams;
import org.apache.solr.common.params.SolrParams;
import org.apache.solr.common.util.NamedList;
import org.apache.solr.core.SolrCore;
import org.apache.solr.handler.component.QueryComponent;
import org.apache.solr.handler.component.ResponseBuilder;
import org.apache.solr.handler.component.SearchComponent;
import org.apache.solr.handler.component.ShardRequest;
import org.apache.solr.util.plugin.SolrCoreAware;
import org.jspecify.annotations.Nullable;

/**
 * Groups search results by word sense. It takes the configuration and parameters of Solr's own
 * clustering component and writes the same response, and goes in a handler's {@code
 * last-components}.
 */
public final class SenseClusteringComponent extends SearchComponent implements SolrCoreAware {
  private static final String SWITCH = "clustering";

  private final WordCounts counts = new WordCounts();
  private NamedList<?> configuration = new NamedList<>();
  private volatile @Nullable Engines engines;

  @Override
  public void init(NamedList<?> args) {
    if (args != null) {
      configuration = args;
    }
  }

  @Override
  public void inform(SolrCore core) {
    engines = new Engines(configuration, core);
  }

  @Override
  public void prepare(ResponseBuilder rb) {
    SolrParams params = rb.req.getParams();
    if (!isOn(params) || !params.getBool(QueryComponent.COMPONENT_NAME, true)) {
      return;
    }
    if (rb.getQuery() == null) {
      throw new SolrException(
          SolrException.ErrorCode.SERVER_ERROR,
          "The clustering component must come after the query component: put it in last-components");
    }
    Job job = new Job(rb, Objects.requireNonNull(engines).select(params));
    Role role;
    if (params.getBool(ShardParams.IS_SHARD, false)) {
      role = new Shard(job, counts);
    } else {
      role = rb.isDistributed() ? new ShardedSearch(job, counts) : new LocalSearch(job, counts);
    }
    rb.req.getContext().put(this, role);
  }

  private static boolean isOn(SolrParams params) {
    String value = params.get(SWITCH, "false");
    Object on = Parameter.Values.FLAG.parser().apply(value);
    if (on == null) {
      throw BadParameter.mustBe(SWITCH, Parameter.Values.FLAG.allowed(), value);
    }
    return (Boolean) on;
  }

  private Role role(ResponseBuilder rb) {
    return rb.req.getContext().get(this) instanceof Role role ? role : Role.NONE;
  }

  @Override
  public void process(ResponseBuilder rb) throws IOException {
    role(rb).process();
  }

  @Override
  public int distributedProcess(ResponseBuilder rb) {
    return role(rb).distributedProcess();
  }

  @Override
  public void modifyRequest(ResponseBuilder rb, SearchComponent sender, ShardRequest request) {
    role(rb).modifyRequest(request);
  }

  @Override
  public void handleResponses(ResponseBuilder rb, ShardRequest request) {
    role(rb).handleResponses(request);
  }

  @Override
  public void finishStage(ResponseBuilder rb) {
    role(rb).finishStage();
  }

  @Override
  public String getDescription() {
    return "Groups search results by word sense";
  }
}
