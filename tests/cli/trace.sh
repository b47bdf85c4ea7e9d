# shellcheck shell=bash
# run --trace

test_every_entity_has_a_row_each_tick() {
  exits 0 run aviary --ticks 10 --set mobs=2 --trace out.csv
  equal "$(head -n 1 out.csv)" \
    tick,kind,name,value,id,team,x,y,z,vx,vy,vz,yaw,health,alive,on_ground,target,goals
  equal "$(awk -F, '{ print NF }' out.csv | sort -u)" 18
  equal "$(grep -c ,mob, out.csv)" 22
  equal "$(grep ^10, out.csv | cut -d, -f 2-9,14-)" "mob,parrot,,1,birds,2.5,0,0.5,6,1,1,,speak|perch
mob,parrot,,2,birds,4.5,0,0.5,6,1,1,,speak|perch
series,birds,2,,,,,,,,,,"
}

test_a_series_may_begin_at_any_tick() {
  scene late 'if tick == 500 then world:record("late", -0.25) end'
  exits 0 run late --trace out.csv
  equal "$(tail -n +2 out.csv | cut -d, -f 1-4)" 500,series,late,-0.25
}

test_text_is_quoted_and_never_a_formula() {
  scene names 'for i, name in ipairs { "a,\"b\"", "=1+1", "+a", "-a", "@a", " =a", "a\nb", "é" } do
      world:record(name, i)
    end'
  exits 0 run names --ticks 1 --trace out.csv
  equal "$(sed -E '1d; s/^1,series,//; s/,+$//' out.csv)" "\"a,\"\"b\"\"\",1
\"'=1+1\",2
\"'+a\",3
\"'-a\",4
\"'@a\",5
\"' =a\",6
\"a
b\",7
é,8"
}
