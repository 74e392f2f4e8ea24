<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="tiles" tilewidth="8" tileheight="8" tilecount="7" columns="7">
 <image source="tiles.png" width="56" height="8"/>
 <tile id="0" type="block"/>
 <tile id="1" type="step">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="4" width="8" height="4"/>
  </objectgroup>
 </tile>
 <tile id="2" type="ledge">
  <properties>
   <property name="one_way" type="bool" value="true"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="5"/>
  </objectgroup>
 </tile>
 <tile id="3" type="gem">
  <properties>
   <property name="sensor" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="slope">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8">
    <polygon points="0,0 8,-8 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="5" type="gentle slope, low">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8">
    <polygon points="0,0 8,-4 8,0"/>
   </object>
  </objectgroup>
 </tile>
 <tile id="6" type="gentle slope, high">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="4">
    <polygon points="0,0 8,-4 8,4 0,4"/>
   </object>
  </objectgroup>
 </tile>
</tileset>
