title: @TITLE@

given:                      # drawn afresh for every paper
  price: 10 * integer(4, 40)
  percent: pick(5, 10, 15, 20, 25, 30, 40)
  count: integer(2, 6)

text: |
  A ticket costs \val{price} coins, and is on sale at \val{percent}% off.

steps:                      # the method, as you would write it on the board
  saving:
    say: A percentage is so many hundredths.
    value: price * percent / 100
    mistakes:
      percent-as-amount:
        value: percent
        why: The discount is a share of the price, not a number of coins.
  sale_price:
    ask: What does one ticket cost in the sale?
    say: Take the saving off the price.
    value: price - saving
    valid: 0 < sale_price < price
    points: 2
    mistakes:
      saving-for-price:
        value: saving
        why: This is the amount saved. Subtract it from the price.
  bill:
    ask: What do \val{count} tickets cost in the sale?
    say: Every ticket has the same discount.
    value: count * sale_price
    mistakes:
      discount-once:
        value: count * price - saving
        why: The discount applies to each ticket, not once to the whole bill.

takeaway: A percentage discount scales the price.
