/** {@code senserank topics}: the topics of single texts, and Kubek and Unger's experiments. */
package org.senserank.cli.topics;
