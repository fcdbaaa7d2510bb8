package org.senserank.solr.platform;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;

class SolrVersionsTest {
  @ParameterizedTest
  @ValueSource(strings = {"9.6.1", "9.0.0", "8.11.4"})
  void anOlderSolrGetsOneClearLine(String version) {
    assertThatThrownBy(() -> SolrVersions.checkSupported(version))
        .hasMessage("SenseRank needs Solr 9.7 or later, but this is Solr " + version);
  }

  @ParameterizedTest
  @NullSource
  @ValueSource(strings = {"9.7.0", "9.10.1", "10.0.0", "10.1.0-SNAPSHOT"})
  void othersLoad(String version) {
    assertThatCode(() -> SolrVersions.checkSupported(version)).doesNotThrowAnyException();
  }
}
