# A platform is off until its secrets are in the environment. See docs/channels.md.
rasa_mc.channels.SlackInput:
  slack_token: {env: SLACK_BOT_TOKEN}
  slack_signing_secret: {env: SLACK_SIGNING_SECRET}
  api_url: {env: SLACK_API_URL}  # optional

rasa_mc.channels.MessengerInput:
  verify: {env: MESSENGER_VERIFY_TOKEN}
  secret: {env: MESSENGER_APP_SECRET}
  page-access-token: {env: MESSENGER_PAGE_TOKEN}
  api_version: {env: MESSENGER_API_VERSION}  # optional
  api_url: {env: MESSENGER_API_URL}  # optional
