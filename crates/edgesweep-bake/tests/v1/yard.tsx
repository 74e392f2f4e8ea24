<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="yard" tilewidth="16" tileheight="16" tilecount="8" columns="8">
 <image source="yard.png" width="128" height="16"/>
 <tile id="1">
  <objectgroup><object id="1" x="0" y="16"><polygon points="0,0 16,-8 16,0"/></object></objectgroup>
 </tile>
 <tile id="2">
  <properties><property name="one_way" type="bool" value="true"/></properties>
  <objectgroup><object id="1" x="0" y="0" width="16" height="4"/></objectgroup>
 </tile>
 <tile id="3">
  <objectgroup>
   <object id="1" x="7" y="4" width="2" height="12"/>
   <object id="2" x="3" y="-5" width="10" height="10"><ellipse/></object>
  </objectgroup>
 </tile>
 <tile id="4">
  <properties><property name="sensor" type="bool" value="true"/></properties>
 </tile>
 <tile id="5">
  <properties><property name="solid" type="bool" value="false"/></properties>
 </tile>
</tileset>
