<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <BehaviorTree ID="Kiting">
    <ReactiveFallback name="Survive">
      <Kite name="Kite" distance="8" shots="{shots}"/>
      <Sequence name="Take item">
        <ScriptCondition name="Has room" code="free_slots &gt; 0"/>
        <Nearest name="Knows of one" what="item" found="{place}"/>
        <MoveTo name="Go to item" target="{place}" within="{grab_range}"/>
        <PickUp name="Pick up" target="{place}"/>
      </Sequence>
      <Sequence name="Look behind">
        <Every name="Time to look" seconds="20"/>
        <Script name="Mark the spot" code="back := behind"/>
        <Face name="Turn round" target="{back}"/>
      </Sequence>
      <SearchHouse name="Search a house"/>
      <Explore name="Explore"/>
    </ReactiveFallback>
  </BehaviorTree>
</root>
