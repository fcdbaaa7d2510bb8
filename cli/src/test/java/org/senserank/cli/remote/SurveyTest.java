package org.senserank.cli.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.senserank.evaluation.methods.SolrHandler;
import picocli.CommandLine;

class SurveyTest {
  private static final String LONG = "A much longer text about item #, which goes on for a while";

  /** The fields that are found in six such documents, where # is a document's number. */
  private static StoredFields fieldsOf(String document, String... reserved)
      throws JsonProcessingException {
    String answer =
        String.format(
            Locale.ROOT,
            "{'response':{'numFound':6,'docs':[%s]},'debug':{'explain':{%s}}}",
            sixOf("{" + document + "}"),
            sixOf("'k#':''"));
    Survey survey =
        Survey.of(Map.of(), List.of(new ObjectMapper().readTree(answer.replace('\'', '"'))));
    SolrOptions options =
        CommandLine.populateCommand(new SolrOptions(), "--solr=http://127.0.0.1/solr/unused");
    SolrHandler handler = options.handler();
    return options.fields(handler, survey, Set.of(reserved));
  }

  private static String sixOf(String pattern) {
    return IntStream.range(0, 6)
        .mapToObj(number -> pattern.replace("#", String.valueOf(number)))
        .collect(Collectors.joining(","));
  }

  @Test
  void aShopWithItsOwnNames() throws JsonProcessingException {
    assertThat(
            fieldsOf(
                "'id':7,'sku':'k#','brand_name':'Acme Tools #','productName':'Saw#',"
                    + "'image_url':'https://a.example/#.png','page':'https://a.example/#',"
                    + "'added':'2020-01-01T00:00:00Z','_version_':1,'blurb':'"
                    + LONG
                    + "'"))
        .isEqualTo(new StoredFields("sku", "productName", List.of("blurb"), "page"));
  }

  @Test
  void aSchemalessIndexWithNoTellingNames() throws JsonProcessingException {
    assertThat(
            fieldsOf(
                "'id':'k#','c':['Home and garden'],'a':['Big saw #'],'b':['"
                    + LONG
                    + "'],'out':['https://a.example/#','https://b.example/']"))
        .isEqualTo(new StoredFields("id", "a", List.of("b"), null));
  }

  @Test
  void aCopyOfOtherFieldsIsNotTheText() throws JsonProcessingException {
    String copied =
        "'id':'k#','title':'Saw #','body':'"
            + LONG
            + "','all':['Saw #','"
            + LONG
            + "','Hand tools']";
    assertThat(fieldsOf(copied).text()).containsExactly("body");
  }

  @Test
  void theLabelIsNeverTheTitle() throws JsonProcessingException {
    assertThat(fieldsOf("'id':'k#','subject':'Hand tools #','body':'" + LONG + "'", "subject"))
        .isEqualTo(new StoredFields("id", null, List.of("body"), null));
  }

  @Test
  void namesAloneAreNoText() {
    assertThatThrownBy(() -> fieldsOf("'id':'k#','name':'saw#','about':'A hand tool'"))
        .hasMessageContaining("--text-field");
  }

  @Test
  void headlinesAloneAndTextWithoutSpacesWillDo() throws JsonProcessingException {
    assertThat(fieldsOf("'id':'k#','title':'A new saw #'").prose()).containsExactly("title");
    assertThat(fieldsOf("'id':'k#','zw':'港口的起重机#'").prose()).containsExactly("zw");
  }
}
