recipe: default.v1
assistant_id: inn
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
  - name: rasa_mc.ComprehensionExtractor
    locale: en_GB
    timezone: Europe/London
  - name: RegexEntityExtractor
  - name: EntitySynonymMapper
  - name: FallbackClassifier
    threshold: 0.5

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
  - name: TEDPolicy
    max_history: 3
    epochs: 60
    random_seed: 0
    constrain_similarities: true
  - name: rasa_mc.ConfirmationPolicy
    review: [table_form, pizza_form]
    give_up_action: action_call_reception
