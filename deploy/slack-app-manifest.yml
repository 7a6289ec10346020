# Replace bot.example.com in both URLs with your own host. See docs/channels.md.
display_information:
  name: Flight bot
  description: Books pretend flights.

features:
  bot_user:
    display_name: flightbot
    always_online: true
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false

oauth_config:
  scopes:
    bot: ["app_mentions:read", "chat:write", "im:history"]

settings:
  event_subscriptions:
    request_url: https://bot.example.com/webhooks/slack/webhook
    bot_events: [app_mention, message.im]
  interactivity:
    is_enabled: true
    request_url: https://bot.example.com/webhooks/slack/webhook
  socket_mode_enabled: false
  token_rotation_enabled: false
