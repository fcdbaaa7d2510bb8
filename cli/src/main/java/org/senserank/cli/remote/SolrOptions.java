package org.senserank.cli.remote;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.senserank.evaluation.methods.SolrHandler;
import picocli.CommandLine.Option;

/** The options that name a search handler and its fields, as a picocli mixin. */
public final class SolrOptions {
  @Option(
      names = "--solr",
      required = true,
      paramLabel = "URL",
      description =
          "A search handler, as in http://localhost:8983/solr/COLLECTION/select. Its parameters go"
              + " with every search. For a login, set "
              + SolrHandler.LOGIN_VARIABLE
              + "=user:password.")
  private String url;

  @Option(
      names = "--title-field",
      paramLabel = "F",
      description = "The field of a hit's title. Default: found from a sample of documents.")
  private @Nullable String title;

  @Option(
      names = "--text-field",
      split = ",",
      paramLabel = "F",
      description = "The fields of its text. Default: the one with the most text.")
  private List<String> text = new ArrayList<>();

  @Option(
      names = "--url-field",
      paramLabel = "F",
      description = "The field of its address. Default: one that holds http(s) URLs.")
  private @Nullable String address;

  @Option(
      names = "--id-field",
      paramLabel = "F",
      description = "The schema's unique key. Default: found.")
  private @Nullable String id;

  public SolrHandler handler() {
    return new SolrHandler(url);
  }

  /**
   * The fields that were given, and for the rest those that look right.
   *
   * @param reserved fields that must not be taken for the title or the text
   */
  public StoredFields fields(SolrHandler handler, Survey survey, Set<String> reserved) {
    if (survey.documents() == 0) {
      throw handler.error("finds no documents; index some, and commit");
    }
    String listing = "; the sampled documents have " + String.join(", ", survey.fieldNames());
    String idField =
        id != null
            ? id
            : survey
                .idField()
                .orElseThrow(() -> handler.error("name the unique key with --id-field" + listing));
    Set<String> taken = new HashSet<>(reserved);
    taken.add(idField);
    taken.addAll(text);
    String titleField = title == null ? survey.titleField(taken) : title;
    Stream.ofNullable(titleField).forEach(taken::add);
    StoredFields fields =
        new StoredFields(
            idField,
            blankToNull(titleField),
            text.isEmpty() ? survey.textFields(taken) : text.stream().map(String::strip).toList(),
            address == null ? survey.urlField() : blankToNull(address));
    for (String field : fields.all()) {
      survey.require(handler, field);
    }
    boolean isGiven = !text.isEmpty() || blankToNull(title) != null;
    if (!isGiven && fields.prose().stream().noneMatch(survey::holdsText)) {
      throw handler.error("name a field of stored text with --text-field" + listing);
    }
    return fields;
  }

  private static @Nullable String blankToNull(@Nullable String field) {
    return field == null || field.isBlank() ? null : field;
  }
}
