<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="furniture" tilewidth="64" tileheight="80" tilecount="13" columns="1" objectalignment="bottom">
 <image source="../tiles/furniture.png" width="64" height="1040"/>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="19" y="58" width="26" height="22"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" x="21" y="60" width="22" height="20"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" x="12" y="56" width="40" height="24"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index" id="2">
   <object id="1" x="16" y="48" width="32" height="32"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index" id="2">
   <object id="1" x="21" y="60" width="22" height="20"/>
  </objectgroup>
 </tile>
</tileset>
