<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.botscope.Botscope</id>
  <name>Botscope</name>
  <summary>Map editor and time-travel debugger for 2D game AI</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <description>
    <p>
      Draw a map and run behavior trees on it. Rewind to the moment that a bot did something odd, read why, change the
      tree and go on from that frame. Then prove over hundreds of runs that the change is for the better.
    </p>
    <p>It comes with two games, and debugs your own, live or from a log.</p>
  </description>
  <launchable type="desktop-id">org.botscope.Botscope.desktop</launchable>
  <provides>
    <binary>botscope</binary>
    <mediatype>application/x-botscope-map</mediatype>
    <mediatype>application/x-botscope-recording</mediatype>
    <mediatype>application/x-btlog</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
