package org.senserank.internal.phrases;

import java.util.BitSet;
import org.senserank.internal.math.Indexes;

/**
 * The results among which phrases are sought: all, or the members of one entry.
 *
 * @param members hits, ascending
 * @param parentTerms the terms of that entry's label, which count as the query's
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Scope(Mentions mentions, int[] members, BitSet parentTerms) {

  public static Scope ofAll(Mentions mentions) {
    return new Scope(mentions, Indexes.upTo(mentions.hits().size()), new BitSet());
  }

  /** The scope of an entry with these members and this label. */
  public Scope within(int[] entryMembers, int[] labelTerms) {
    BitSet terms = (BitSet) parentTerms.clone();
    for (int term : labelTerms) {
      terms.set(term);
    }
    return new Scope(mentions, entryMembers, terms);
  }

  public int size() {
    return members.length;
  }

  /** Whether a token is a word that the visitor has asked for already. */
  public boolean isQuery(int token) {
    return mentions.hits().isQuery(token) || parentTerms.get(mentions.hits().corpus().term(token));
  }
}
