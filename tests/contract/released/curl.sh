post() { curl -s "http://127.0.0.1:4747/api/$1" -H 'Content-Type: application/json' -d "$2" "${@:3}"; }

post tables '{"game": "band-manager", "seats": ["human", "casual", "casual"]}'
# {"id": ID, "invite": INVITE, ...}
post tables/ID/join '{"name": "Ann", "invite": "INVITE", "key": "LONG-RANDOM-TEXT"}'
# {"seat": 0, "token": TOKEN}
post tables/ID/start '' -H 'Authorization: Bearer TOKEN'
# {"seq": 3}
post tables/ID/moves '{"id": "m1", "seq": 3, "actions": [{"type": "tell", "text": "I busked."}]}' \
    -H 'Authorization: Bearer TOKEN'
