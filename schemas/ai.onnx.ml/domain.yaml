description: |
  Classical machine learning: tree ensembles, linear models, support vector machines and the
  steps that prepare their features. A trained model's parameters are stored in attributes.

versions:
  min: 1
  max: 5
  last_release: 5
