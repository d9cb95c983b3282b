# For your own settings, such as site_name. It is never replaced.
INHERIT: generated.yml
