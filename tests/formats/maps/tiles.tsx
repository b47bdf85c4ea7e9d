<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="2">
 <image source="../../../assets/tiles/crate.png" width="32" height="64"/>
 <tile id="0">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="block" value="ice"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="floor" value="sand"/>
  </properties>
 </tile>
 <tile id="3" type="guard">
  <properties>
   <property name="motto" value="from the tile"/>
   <property name="rank" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="4">
  <animation>
   <frame tileid="4" duration="100"/>
   <frame tileid="5" duration="200"/>
  </animation>
 </tile>
</tileset>
