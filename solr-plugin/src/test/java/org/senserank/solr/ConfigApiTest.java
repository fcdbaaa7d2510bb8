package org.senserank.solr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.apache.solr.client.solrj.SolrRequest;
import org.apache.solr.client.solrj.request.GenericSolrRequest;
import org.apache.solr.common.SolrInputDocument;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An install through the Config API, on a core whose schema does not have the fields yet. */
class ConfigApiTest {
  private static final String[] SEARCH = {
    "qt=/clusters", "q=*:*", "rows=50", "clustering=true", "clustering.view=senses"
  };

  private EmbeddedCore core;

  @BeforeEach
  void start(@TempDir Path home) throws Exception {
    core =
        new EmbeddedCore(
            home,
            Path.of("../config/senserank/conf"),
            file ->
                file.replace("ClassicIndexSchemaFactory", "ManagedIndexSchemaFactory")
                    .replaceAll("<field name=\"(title|text)\".*", ""));
  }

  @AfterEach
  void stop() throws Exception {
    core.close();
  }

  private void post(String path, String json) throws Exception {
    GenericSolrRequest request = new GenericSolrRequest(SolrRequest.METHOD.POST, path);
    request.withContent(
        json.replace('\'', '"').getBytes(StandardCharsets.UTF_8), "application/json");
    core.server.request(request, "core");
    core.server.getCoreContainer().reload("core");
  }

  private void install(String engine) throws Exception {
    post(
        "/config",
        "{'add-searchcomponent': {'name': 'added', 'class': '"
            + SenseClusteringComponent.class.getName()
            + "', 'engine': "
            + engine
            + "}}");
    post(
        "/config",
        "{'add-requesthandler': {'name': '/clusters', 'class': 'solr.SearchHandler',"
            + " 'last-components': ['added']}}");
  }

  @Test
  void fieldsMayBeCreatedLater() throws Exception {
    install("[{'name': 'first', 'clustering.fields': ['title', 'text']}, {'name': 'second'}]");
    assertThat(core.send(SEARCH).clusters()).isEmpty();
    post(
        "/schema",
        "{'add-field': [{'name': 'title', 'type': 'text_general'},"
            + " {'name': 'text', 'type': 'text_general'}]}");
    core.index(Samples.plainJaguars());
    assertThat(core.send(ComponentContract.with(List.of(SEARCH), "queryHint=jaguar")).senses())
        .containsExactlyInAnyOrderElementsOf(Samples.SENSES);
  }

  @Test
  void aBadParameterIsRefusedAndNotSaved() throws Exception {
    assertThatThrownBy(() -> install("{'clustering.feilds': 'title'}"))
        .hasMessageContaining("there is no parameter clustering.feilds");
    install("{'clustering.fields': 'title'}");
    assertThat(core.send(SEARCH).clusters()).isEmpty();
  }

  @Test
  void anEngineThatCannotLoadLeavesTheCoreUp() throws Exception {
    install("{'clustering.fields': 'title', 'clustering.rankStore': 'absent.bin'}");
    assertThatThrownBy(() -> core.send(SEARCH))
        .hasMessageContainingAll("not available", "absent.bin");
    assertThat(core.send("qt=/clusters", "q=*:*").page()).isEmpty();
  }

  @Test
  void hitsWithNoneOfTheFieldsAreAnError() throws Exception {
    install("{'clustering.fields': 'titel'}");
    core.index(List.of(new SolrInputDocument("id", "1")));
    assertThatThrownBy(() -> core.send(SEARCH)).hasMessageContaining("none of the fields 'titel'");
  }
}
