package org.senserank.cli.explore;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.xml.XmlEscapers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.senserank.cli.remote.SearchRequest;
import org.senserank.cli.remote.StoredFields;
import org.senserank.evaluation.methods.SolrHandler;

/**
 * Writes changes to a handler's configuration, for the user to apply. They are {@code initParams},
 * which add to a handler: to update the handler itself would drop all that a search cannot see of
 * it, such as its invariants.
 */
final class Configuration {
  private static final ObjectMapper JSON = new ObjectMapper();
  static final String COMPONENT_CLASS = "org.senserank.solr.SenseClusteringComponent";
  private static final Pattern COLLECTION = Pattern.compile(".*?/solr/[^/]+(?=/)");

  /**
   * One change in two forms.
   *
   * @param call a shell command that sends it to the Config API
   * @param xml the same for {@code solrconfig.xml}
   */
  record Change(String call, String xml) {}

  private final SolrHandler handler;
  private final String collection;
  private final String path;

  Configuration(SolrHandler handler) {
    this.handler = handler;
    String address = handler.address();
    Matcher usual = COLLECTION.matcher(address);
    int end = usual.lookingAt() ? usual.end() : address.lastIndexOf('/');
    collection = address.substring(0, end);
    path = address.substring(end);
  }

  /** Adds the component, with an engine for these fields. */
  Change addComponent(StoredFields fields) {
    Map<String, String> engine = new LinkedHashMap<>();
    engine.put("name", "senserank");
    engine.put("clustering.fields", String.join(", ", fields.prose()));
    if (fields.url() != null) {
      engine.put("clustering.urlField", fields.url());
    }
    engine.put("clustering.rows", String.valueOf(Explorer.CLUSTERED_HITS));
    Map<String, Object> component = new LinkedHashMap<>();
    component.put("name", "senserank");
    component.put("class", COMPONENT_CLASS);
    component.put("engine", engine);
    Map<String, Object> commands = new LinkedHashMap<>();
    commands.put("add-searchcomponent", component);
    commands.put(
        "add-initparams", initParams("component", "last-components", List.of("senserank")));
    return new Change(
        call(commands),
        String.format(
            Locale.ROOT,
            """
        <searchComponent name="senserank" class="%s">
        %s
        </searchComponent>
        <initParams path="%s">
          <arr name="last-components"><str>senserank</str></arr>
        </initParams>""",
            COMPONENT_CLASS,
            list("engine", engine),
            attribute(path)));
  }

  /** Makes these parameters the handler's defaults. */
  Change setDefaults(Map<String, String> parameters) {
    Map<String, String> defaults = new TreeMap<>(parameters);
    defaults.replaceAll((name, value) -> SearchRequest.withoutMacros(value));
    return new Change(
        call(Map.of("add-initparams", initParams("settings", "defaults", defaults))),
        String.format(
            Locale.ROOT,
            "<initParams path=\"%s\">\n%s\n</initParams>",
            attribute(path),
            list("defaults", defaults)));
  }

  private Map<String, Object> initParams(String purpose, String key, Object value) {
    Map<String, Object> initParams = new LinkedHashMap<>();
    initParams.put("name", "senserank-" + purpose + path.replace('/', '-'));
    initParams.put("path", path);
    initParams.put(key, value);
    return initParams;
  }

  private String call(Map<String, Object> commands) {
    return "curl "
        + (handler.hasLogin() ? "--user \"${" + SolrHandler.LOGIN_VARIABLE + ":?}\" " : "")
        + quoted(collection + "/config")
        + " \\\n  -H Content-Type:application/json -d "
        + quoted(JSON.valueToTree(commands).toPrettyString());
  }

  private static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  private static String list(String name, Map<String, String> values) {
    return values.entrySet().stream()
        .map(
            each ->
                String.format(
                    Locale.ROOT,
                    "    <str name=\"%s\">%s</str>\n",
                    attribute(each.getKey()),
                    XmlEscapers.xmlContentEscaper().escape(each.getValue())))
        .collect(Collectors.joining("", "  <lst name=\"" + name + "\">\n", "  </lst>"));
  }

  private static String attribute(String value) {
    return XmlEscapers.xmlAttributeEscaper().escape(value);
  }
}
