# The inn as it was on DIET and Duckling. `../inn` is the same bot after docs/migrating.md.
recipe: default.v1
assistant_id: inn
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
  - name: DIETClassifier
  - name: DucklingEntityExtractor
    url: http://localhost:8000
    dimensions: [time, number, email, phone-number]
  - name: FallbackClassifier
policies:
  - name: RulePolicy
  - name: TEDPolicy
