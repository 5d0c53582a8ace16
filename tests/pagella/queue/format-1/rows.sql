-- A result of main.asm as format 1 stored it. Databases hold such rows, so never make it anew.
truncate test_excerpts;
insert into test_excerpts (id, hash, content) overriding system value
select id, sha256(content), content from (values
    (1, decode('0102370a0105370a31340a', 'hex')),
    (2, decode('0102390a0105390a31380a', 'hex')),
    (3, decode('0102310a0104310a320a', 'hex'))
) stored (id, content);
update results set
    facts = '{"builds":{"17870e1e659248491ff70a78b1695531c16c94428d4be62dda09a668c7032523":{"succeeded":true,"messages":"","linked":{"start":{"origin":"student","file":"main.asm"},"used":["main.asm"]}}},"tests":{}}',
    report = '{"grade":7.5,"bonus":0,"total":7.5,"tests":[{"name":"1","secret":false,"verdict":"wrong_answer","sandbox":"namespaces","instructions":16},{"name":"2","secret":false,"verdict":"accepted","sandbox":"namespaces","instructions":16},{"name":"9","secret":false,"verdict":"runtime_error","sandbox":"namespaces","instructions":12},{"name":"7","secret":true,"verdict":"wrong_answer","sandbox":"namespaces","instructions":16}],"score":{"max_grade":30,"earned_weight":1,"total_weight":4},"selection":{"starts":[{"origin":"student","file":"main.asm"}],"used":["main.asm"]},"show_secret_verdicts":false,"public_key":false}',
    packed = decode('010432bf7e3e2d64457c606574b35b280c9ee18cc59f0cd928677462c47ba4ba3a8f6fd2ae1e0651c0efca8f96be1191d05489211857a574cb24dcfb3185bd0ecc0287eb7d4b9b1e1cd4b4809093be6aa6e4b01af072f2e4d33601e3153a1a0bff82a4e97754d76b483af88ae9f37ba44ffec352fc37dbd4b195eaae5cab0dfcccfc9d526d6adc3010959c4d086ca039c2639a1f09981087a5101fa0f410f93358e3b5882c6d252dbbcd62c82572851eac27295ed37cd0fd11320ccc3ce6f1784f68a675a1b4aebeef280aa7e0a9ded183f5866a32b66d258a6f844a72d60bd5b725c976254d9691704b25ada2f513aa6818942a76c35e523deb03922daf5da6927a4989974235f56cfd35a7beaebed5d8846810850dda187ab0071b132525e48e336c820f198c7eedb25d394168b1c0e5cdf666aaeaeade0340133975f57d761b5ce4aa447579f128315cd130992b16773f3e13b85abc4bbcb8a36138d7a7ff32144abdb6dea55fa961e7f0158c510d9ce0825f8e3377362178193335eb8cd48598613d18ab185aeba4440ac89d8c7819b9870932e5ef8233b03921cb3697d874b6e92626370f62f0e7e9f71b1f87fbe878ff462fd667e3f2824ed2cf354779bdeaf32f4aff57c5db75ae8f3fc83a9b1f629dec3fe25ccd46774a2bf517', 'hex'),
    excerpts = '{3,2,1}';
