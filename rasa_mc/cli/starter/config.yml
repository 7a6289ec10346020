recipe: default.v1
assistant_id: table-bot
language: en

importers:
  - name: rasa_mc.Importer

pipeline:
  - name: WhitespaceTokenizer
  - name: rasa_mc.NgramIntentClassifier
  - name: FallbackClassifier
    threshold: 0.6
  - name: rasa_mc.ComprehensionExtractor

policies:
  - name: RulePolicy
  - name: rasa_mc.ConfirmationPolicy
    review: [table_form]
