package org.senserank.solr.request;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.search.TermRangeQuery;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.automaton.ByteRunAutomaton;
import org.apache.solr.query.SolrRangeQuery;
import org.apache.solr.schema.IndexSchema;
import org.apache.solr.schema.SchemaField;
import org.apache.solr.schema.StrField;
import org.apache.solr.schema.TextField;

/**
 * What a parsed query looks for in the fields that share one analyser. Negated clauses are left
 * out.
 *
 * @param field one of those fields
 * @param patterns of wildcard, prefix, fuzzy and regular expression clauses
 */
record QueryTerms(SchemaField field, Set<String> terms, List<ByteRunAutomaton> patterns) {
  /** A pattern that matches this, such as {@code *}, says nothing about the query's subject. */
  private static final BytesRef NONSENSE = new BytesRef("qzxjkw");

  static List<QueryTerms> of(Query query, IndexSchema schema) {
    Map<Analyzer, QueryTerms> byAnalyzer = new LinkedHashMap<>();
    query.visit(
        new QueryVisitor() {
          @Override
          public void consumeTerms(Query leaf, Term... terms) {
            for (Term term : terms) {
              SchemaField field = schema.getFieldOrNull(term.field());
              if (field != null && (isText(field) || isKeyword(field))) {
                in(field).terms.add(term.text());
              }
            }
          }

          @Override
          public void consumeTermsMatching(
              Query leaf, String name, Supplier<ByteRunAutomaton> automaton) {
            SchemaField field = schema.getFieldOrNull(name);
            boolean isRange = leaf instanceof TermRangeQuery || leaf instanceof SolrRangeQuery;
            if (field != null && isText(field) && !isRange) {
              ByteRunAutomaton pattern = automaton.get();
              if (!pattern.run(NONSENSE.bytes, NONSENSE.offset, NONSENSE.length)) {
                in(field).patterns.add(pattern);
              }
            }
          }

          private boolean isKeyword(SchemaField field) {
            return field.getType() instanceof StrField && !field.equals(schema.getUniqueKeyField());
          }

          private QueryTerms in(SchemaField field) {
            return byAnalyzer.computeIfAbsent(
                field.getType().getIndexAnalyzer(),
                analyzer -> new QueryTerms(field, new LinkedHashSet<>(), new ArrayList<>()));
          }
        });
    return List.copyOf(byAnalyzer.values());
  }

  private static boolean isText(SchemaField field) {
    return field.getType() instanceof TextField;
  }

  boolean accepts(BytesRef term) {
    return terms.contains(Term.toString(term))
        || patterns.stream().anyMatch(pattern -> pattern.run(term.bytes, term.offset, term.length));
  }
}
