description: |
  Operators on trial. Their definitions may still change before they join the default domain.

versions:
  min: 1
  max: 1
  last_release: 1
