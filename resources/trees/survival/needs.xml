<?xml version="1.0" encoding="UTF-8"?>
<!-- Weighs its needs against each other in every tick. Its parameters stand at the end. -->
<root BTCPP_format="4" main_tree_to_execute="Needs">
  <BehaviorTree ID="Needs">
    <Utility name="Needs" keep="{keep}">
      <Option name="Tidy up" score="garbage + empty_pistols &gt; 0 || free_slots == 0 &amp;&amp; surplus &gt; 0 ? 2 : 0">
        <Fallback name="Get rid of something">
          <Remove name="Remove garbage" item="garbage"/>
          <Remove name="Remove empty pistol" item="empty_pistol"/>
          <Remove name="Remove surplus" item="surplus"/>
        </Fallback>
      </Option>
      <Option name="Eat" score="food &gt; 0 &amp;&amp; energy + food_value &lt;= max_energy ? 2 - energy / max_energy : 0">
        <Use name="Eat" item="food"/>
      </Option>
      <Option name="Heal" score="medkits &gt; 0 &amp;&amp; health + medkit_value &lt;= max_health + 2 ? 2 - health / max_health : 0">
        <Use name="Heal" item="medkit"/>
      </Option>
      <Option name="Shoot" score="ammo &gt; 0 &amp;&amp; enemy_distance &lt;= pistol_range ? 1.5 - enemy_distance / pistol_range / 2 : 0">
        <ReactiveSequence name="Aim and fire">
          <Face name="Aim" target="{enemy}" tolerance="{fire_tolerance}"/>
          <Fire name="Shoot"/>
        </ReactiveSequence>
      </Option>
      <Option name="Look behind" score="ammo &gt; 0 &amp;&amp; since_bite &lt; 1.2 ? 0.95 : 0">
        <Sequence name="Turn round">
          <Script name="Mark the spot" code="back := position - facing * 10"/>
          <Face name="Turn round" target="{back}" tolerance="10"/>
        </Sequence>
      </Option>
      <Option name="Dodge" score="since_enemy &lt; 0.7 ? clamp(1 - distance(position, last_enemy) / wariness, 0, 1) * 2 : 0">
        <ReactiveSequence name="Get out of the way">
          <ForceSuccess name="If it can"><Sprint name="Sprint"/></ForceSuccess>
          <Evade name="Evade" threat="{last_enemy}" fraction="0.4"/>
        </ReactiveSequence>
      </Option>
      <Option name="Take an item" score="free_slots &gt; 0 ? 0.7 : 0">
        <Sequence name="Fetch">
          <Choose name="Item" among="item" score="-path_length(position, it)" found="{place}"/>
          <MoveTo name="Go to item" target="{place}" within="{grab_range}"/>
          <PickUp name="Pick up" target="{place}"/>
        </Sequence>
      </Option>
      <Option name="Search a house" score="0.2 + want * (1 - min(1, (energy + 5 * food) / plenty)) + (ammo == 0) * 0.1 - house_distance / far">
        <SearchHouse name="Search house"/>
      </Option>
      <Option name="Explore" score="house_distance &gt; far &amp;&amp; energy + 5 * food &lt; 4 ? 0.15 : 0">
        <Explore name="Explore"/>
      </Option>
      <Option name="Score" score="0.1">
        <MoveTo name="Go to checkpoint" target="{checkpoint}" within="0.5"/>
      </Option>
    </Utility>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Needs">
      <input_port name="keep" type="double" default="0.05">The lead that another need must have over the present one.</input_port>
      <input_port name="wariness" type="double" default="5">Metres from an enemy at which it begins to want to dodge.</input_port>
      <input_port name="want" type="double" default="0.3">How much more it wants to search a house when it has nothing to eat.</input_port>
      <input_port name="plenty" type="double" default="25">The energy, in hand and in its pockets, at which hunger stops counting.</input_port>
      <input_port name="far" type="double" default="120">Metres to a house that take 1 from the wish to search it.</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
