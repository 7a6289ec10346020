recipe: default.v1
assistant_id: table-bot
language: en

importers:
  - name: rasa_mc.Importer

pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 2
    max_ngram: 4
  - name: LogisticRegressionClassifier
  - name: FallbackClassifier
    threshold: 0.6
  - name: rasa_mc.ComprehensionExtractor

policies:
  - name: RulePolicy
  - name: rasa_mc.ConfirmationPolicy
    review: [table_form]
