slots:
  old_network_name:
    values: NETGEAR47 | TP-Link_9F2C | HomeHub-5G | linksys | SKY8B21D | Flat 3 WiFi | dlink-guest | FRITZ Box 7530 | Casa Lopez | ASUS_88 | Upstairs | MyWiFi
    questions: |
      What is the network called now?
      Which wifi name are you changing from?
      Current SSID
      Enter the existing network name.
      Name broadcast before the change
      What do your gadgets latch on to today?
      What do the neighbours see in their list at present?
      Old name?
    phrases: |
      it's called {} now
      the current SSID is {}
      {} is the old name
      it shows up as {}
      getting rid of the name {}
    replies: |
      the sticker says {}
      still {}
  new_network_name:
    values: Pretty Fly WiFi | Casa Lopez | BatCave | Upstairs | The Promised LAN | garden_office | Nguyen Family | Flat 3 WiFi | Skynet | CafeGuest | home-2027 | Hobbit Hole
    questions: |
      What should the network be called?
      Which wifi name do you want instead?
      New SSID
      Enter the replacement network name.
      Name to be broadcast after the change
      What will visitors look for in future?
      How shall we christen it?
      New name?
    phrases: |
      rename it {}
      the new SSID is {}
      {} is what I want it called
      so it appears as {}
      known as {} from now on
    replies: |
      call it {}
      {}, the kids chose it
  external_port:
    maker: number
    questions: |
      Which external port should be opened?
      What port will traffic from the internet arrive on?
      External port
      Enter the WAN port.
      Port number exposed on the public side
      What do outsiders dial to reach you?
      Which door faces the street?
      Outside number?
    phrases: |
      external port {}
      open {} to the internet
      {} on the WAN side
      traffic arriving on {}
      publicly on {}
    replies: |
      expose {}
      {} from outside
  internal_port:
    maker: number
    questions: |
      Which internal port should it forward to?
      What port does the device listen on?
      Internal port
      Enter the LAN port.
      Port number used on the private side
      Where do the packets end up once indoors?
      Which door is the software waiting behind?
      Inside number?
    phrases: |
      internal port {}
      forwarded to {}
      {} on the LAN side
      it listens on {}
      locally on {}
    replies: |
      pass it to {}
      {} on the box itself
  device:
    values: Xbox | NAS | security camera | Raspberry Pi | work laptop | PS5 | media server | printer | smart TV | gaming PC | video doorbell | Mac mini
    questions: |
      Which device is the rule for?
      What device should this apply to?
      Device
      Select the connected device.
      Client to which the setting applies
      Which gadget are we talking about?
      What bit of kit is involved?
      Equipment?
    phrases: |
      for my {}
      pointing at the {}
      the {} needs it
      apply it to the {}
      so the {} works
    replies: |
      our {}
      the {} in the den
  security_mode:
    values: WPA2 | WPA3 | WPA2-PSK | WPA3 Personal | WEP | mixed mode | WPA2 Enterprise | Enhanced Open | WPA2/WPA3 | AES only | TKIP | SAE
    questions: |
      Which security mode do you want?
      What encryption should the wifi use?
      Security mode
      Choose the encryption standard.
      Protocol by which wireless traffic is protected
      How do we keep snoopers out?
      What sort of lock goes on it?
      Authentication?
    phrases: |
      secured with {}
      using {}
      {} encryption
      set security to {}
      lock it down with {}
    replies: |
      {} if supported
      go for {}
  wifi_channel:
    maker: count
    questions: |
      Which wifi channel should it use?
      What channel number do you want?
      Channel
      Set the wireless channel.
      Channel on which the radio transmits
      Which slice of the airwaves shall we take?
      Where on the dial is it least crowded?
      Frequency slot?
    phrases: |
      on channel {}
      channel {} is clearest
      pin the radio to {}
      broadcasting on ch {}
      hop over to channel {}
    replies: |
      {} looks empty
      let's try {}
openers: |
  I need to change my router settings
  help with the wifi setup please
  can't make sense of this admin page
  Want to add a forwarding rule
  hi, configuring my home network
messages: |
  Rename {old_network_name} to {new_network_name}.
  I'd like {new_network_name} showing where it says {old_network_name}
  Forward port {external_port} to {internal_port} on the {device}.
  my {device} listens on {internal_port} and should be reachable from outside at {external_port}
  ssid {new_network_name}, {security_mode}, channel {wifi_channel}
  Switch {old_network_name} over to {security_mode}.
  everyone in the building is on {~count} so put me on channel {wifi_channel}
  {~security_mode} upsets the {device}, change it to {security_mode}
  The provider blocks {~number}. Use {external_port} as the public port.
  {~old_network_name} is next door's, mine is {old_network_name}
  how i can put name {new_network_name} for my wifi
  wan {external_port} lan {internal_port}
  My son insists that his {device} requires port {external_port} opening to the internet, if you would be so kind.
  typo in the rule, inside port is {internal_port} and I wrote {~number}
  we have {~count} phones in the house and i want channel {wifi_channel} with {security_mode}
  Three resets later and it's STILL called {old_network_name}.
  give priority to the {device=thing that runs the heating}
  Can the {device} have a fixed address?
  I toyed with {~new_network_name} but let's name it {new_network_name}
  this rule isn't for the {~device}, it's for the {device}
  Put {old_network_name} on channel {wifi_channel} please.
  call the network {new_network_name=No Free Internet Here} and protect it with {security_mode}
  local {internal_port} <- remote {external_port}, {device}
  Goodbye {old_network_name}, hello {new_network_name}.
  is {security_mode} available? turn it on if so
  speed test said {~number} which is rubbish, try channel {wifi_channel}
empty: |
  why is the light blinking orange
  I've rebooted it {~count} times
  we're paying for {~number} meg
  who came up with {~security_mode} anyway
  sold the {~device} last month
  the pub's wifi is called {~new_network_name}, made me laugh
  does the firmware update itself
  where's the reset pinhole
