package org.senserank.cli.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.senserank.Algorithm;
import org.senserank.SearchResult;
import org.senserank.input.InputException;
import picocli.CommandLine;

class ResultListTest {
  @TempDir Path folder;

  private ResultList read(String content, String... flags) throws IOException {
    Path file = Files.writeString(folder.resolve("hits"), content);
    return ResultList.read(file, CommandLine.populateCommand(new Fields(), flags));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,title,snippet,url\n1.10,Cat,\"Big, wild\",http://a.example/\n",
        "\uFEFFMy export\r\n\r\nURL;Description;Title;ID\r\nhttp://a.example/;Big, wild;Cat;1.10\r\n",
        "Doc ID\tName\tBody\tLink\n1.10\tCat\tBig, wild\thttp://a.example/",
        "[{'id':1.10,'title':'Cat','snippet':'Big, wild','url':'http://a.example/','source':{'title':'no'}}]",
        "\n{'ID':'1.10','Title':'Cat','Text':'Big, wild','URL':'http://a.example/','items':[1]}\n\n",
        "{'response':{'docs':[{'id':'1.10','title_t':['Cat'],'body_txt_en':'Big, wild','url_s':'http://a.example/'}]},"
            + "'clusters':[{'docs':['1.10']}]}",
        "{'hits':{'hits':[{'_id':'1.10','_source':{'title':'Cat','text':'Big, wild','url':'http://a.example/'}}]}}"
      })
  void everyFormGivesTheSameResult(String content) throws IOException {
    assertThat(read(content.replace('\'', '"')).results())
        .containsExactly(SearchResult.of("1.10", "Cat", "Big, wild").withUrl("http://a.example/"));
  }

  @Test
  void flagsOverrideTheUsualNames() throws IOException {
    ResultList list =
        read(
            "sku,id,text,Kopf,Inhalt\nA,7,no,Katze,wild",
            "--id-field=SKU",
            "--title-field=kopf",
            "--text-field=inhalt");
    assertThat(list.results()).containsExactly(SearchResult.of("A", "Katze", "wild"));
  }

  @Test
  void theQueryComesFromASolrResponseOrAColumn() throws IOException {
    String solr =
        "{'responseHeader':{'params':{'q':'{!edismax}title:jaguar'}},'response':{'docs':[]}}";
    assertThat(read(solr.replace('\'', '"'))).isEqualTo(new ResultList(List.of(), "jaguar"));
    assertThat(read("query,title\njaguar,a\njaguar,b").query()).isEqualTo("jaguar");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://a.example/1,2 http://b.example/",
        "http://a.example/1,2,http://b.example/",
        "['http://a.example/1,2', 'http://b.example/']",
        "[\"http://a.example/1,2\",\"http://b.example/\"]"
      })
  void aCellHoldsAList(String links) throws IOException {
    SearchResult result =
        read("title\trank\tpagerank\tvector\tlinks\nCat\t1\t2e-3\t[1, -0.5]\t" + links)
            .results()
            .get(0);
    assertThat(result.links()).containsExactly("http://a.example/1,2", "http://b.example/");
    assertThat(result.vector()).containsExactly(1, -0.5f);
    assertThat(result.rank()).isEqualTo(0.002);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "id,title~1,a~1,b | line 3: the id 1 was already used on line 2",
        "title,pagerank~a,high | line 2: the rank 'high' is not a number",
        "title,vector~a,1 2~b,1 | line 3: the vector has 1 numbers",
        "title;pagerank~a;1,234 | line 2: the rank '1,234' is not a number",
        "id,colour~1,red | no title or text among the fields [id, colour]",
        "a,b~c,d | no header row",
        "[{\"title\":\"a\"},~{\"title\": | line 2: not valid JSON: it is cut short",
        "[~\"a\"] | line 2: each result must be a JSON object",
        "~ | is empty"
      })
  void badInputNamesTheFileLineAndCause(String content, String message) {
    assertThatThrownBy(() -> read(content.replace('~', '\n')))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll("hits", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"0,002|0.002", "2,5E-07|2.5e-7", "#N/A|NaN", "nan|NaN"})
  void ranksAreReadAsSpreadsheetsSaveThem(String cell, Double rank) throws IOException {
    Double read = read("title;pagerank\nCat;" + cell).results().get(0).rank();
    assertThat(read).isEqualTo(rank);
  }

  @Test
  void tooManyResultsAreRefused() {
    assertThatThrownBy(() -> read("{\"title\":\"a\"}\n".repeat(Algorithm.MAX_RESULTS + 1)))
        .hasMessageContaining("line 100001: more than 100000 results");
  }

  @Test
  void damagedFilesAreReadOrRefusedButNeverCrash() throws IOException {
    List<String> sound =
        List.of(
            "{\"q\":\"x\",\"docs\":[{\"id\":1,\"title\":[\"a\"],\"vector\":[1,2],\"o\":{}},{\"id\":2,\"pagerank\":1}]}",
            "id,title,vector,links\n1,\"a, b\",1 2,x y\n2,c,3 4,z\n");
    String marks = "{}[]\",:\n\t\\ 0e-";
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 1000; round++) {
      StringBuilder text = new StringBuilder(sound.get(round % sound.size()));
      text.setCharAt(random.nextInt(text.length()), marks.charAt(random.nextInt(marks.length())));
      text.setLength(text.length() - (round % 3 == 0 ? random.nextInt(text.length()) : 0));
      try {
        read(text.toString());
      } catch (InputException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 999);
  }
}
