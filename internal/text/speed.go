package text

import "strconv"

// Speed spells work for each second, such as 1.25. It is empty for 0, which stands for a speed that is not known.
func Speed(speed float64) string {
	if speed == 0 {
		return ""
	}
	return strconv.FormatFloat(speed, 'f', 2, 64)
}
