package org.senserank.cli.explore;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.senserank.Signal;
import org.senserank.cli.remote.FieldSample;
import org.senserank.cli.remote.StoredFields;
import org.senserank.cli.remote.Survey;
import org.senserank.evaluation.methods.SolrHandler;

/**
 * What the page needs before any search.
 *
 * @param shown the fields that hits are shown by
 * @param addComponent null if the handler has a clustering component
 */
record About(
    String description,
    long documents,
    List<String> queries,
    StoredFields shown,
    List<Field> fields,
    List<SignalInfo> signals,
    Setup setup,
    Configuration.@Nullable Change addComponent) {

  record Field(String name, FieldSample.Kind kind) {}

  record SignalInfo(String name, String description, double weight) {}

  static About of(SolrHandler handler, StoredFields shown, Corpus corpus) {
    Survey survey = Survey.of(handler);
    Setup setup = Setup.of(handler);
    return new About(
        corpus.description(),
        survey.documents(),
        corpus.queries(),
        shown,
        survey.fields().stream().map(field -> new Field(field.name(), field.kind())).toList(),
        Stream.of(Signal.values())
            .map(each -> new SignalInfo(each.key(), each.description(), each.defaultWeight()))
            .toList(),
        setup,
        setup.component() == Setup.Component.NONE
            ? new Configuration(handler).addComponent(shown)
            : null);
  }
}
