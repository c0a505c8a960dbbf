id: mothership-1e
version: 0.3.0
specVersion: 0.4.1
license: mechanics-only
notices:
  not-affiliated: >-
    Mothership is made by Tuesday Knight Games, who own its names and trademarks. This pack is
    unofficial: they are not affiliated with it and have not endorsed it, and it is not published
    under the Mothership third-party license. It holds game mechanics and names, and none of the
    game's text, art or logos.
defaultLanguage: en
